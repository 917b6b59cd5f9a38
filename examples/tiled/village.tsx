<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="village" tilewidth="32" tileheight="32" tilecount="28" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="grass">
  <image width="32" height="32" source="../tiles/village/grass.png"/>
 </tile>
 <tile id="1" type="house">
  <image width="32" height="32" source="../tiles/village/house.png"/>
 </tile>
 <tile id="2" type="inn">
  <image width="32" height="32" source="../tiles/village/inn.png"/>
 </tile>
 <tile id="3" type="mill">
  <image width="32" height="32" source="../tiles/village/mill.png"/>
 </tile>
 <tile id="4" type="wheat">
  <image width="32" height="32" source="../tiles/village/wheat.png"/>
 </tile>
 <tile id="5" type="greens">
  <image width="32" height="32" source="../tiles/village/greens.png"/>
 </tile>
 <tile id="6" type="pines">
  <image width="32" height="32" source="../tiles/village/pines.png"/>
 </tile>
 <tile id="7" type="orchard">
  <image width="32" height="32" source="../tiles/village/orchard.png"/>
 </tile>
 <tile id="8" type="sheep">
  <image width="32" height="32" source="../tiles/village/sheep.png"/>
 </tile>
 <tile id="9" type="road">
  <image width="32" height="32" source="../tiles/village/road-ns.png"/>
 </tile>
 <tile id="10" type="road">
  <image width="32" height="32" source="../tiles/village/road-ew.png"/>
 </tile>
 <tile id="11" type="road">
  <image width="32" height="32" source="../tiles/village/road-ne.png"/>
 </tile>
 <tile id="12" type="road">
  <image width="32" height="32" source="../tiles/village/road-es.png"/>
 </tile>
 <tile id="13" type="road">
  <image width="32" height="32" source="../tiles/village/road-sw.png"/>
 </tile>
 <tile id="14" type="road">
  <image width="32" height="32" source="../tiles/village/road-nw.png"/>
 </tile>
 <tile id="15" type="road">
  <image width="32" height="32" source="../tiles/village/road-nes.png"/>
 </tile>
 <tile id="16" type="road">
  <image width="32" height="32" source="../tiles/village/road-esw.png"/>
 </tile>
 <tile id="17" type="road">
  <image width="32" height="32" source="../tiles/village/road-nsw.png"/>
 </tile>
 <tile id="18" type="road">
  <image width="32" height="32" source="../tiles/village/road-new.png"/>
 </tile>
 <tile id="19" type="road">
  <image width="32" height="32" source="../tiles/village/road-nesw.png"/>
 </tile>
 <tile id="20" type="river">
  <image width="32" height="32" source="../tiles/village/river-ns.png"/>
 </tile>
 <tile id="21" type="river">
  <image width="32" height="32" source="../tiles/village/river-ew.png"/>
 </tile>
 <tile id="22" type="river">
  <image width="32" height="32" source="../tiles/village/river-ne.png"/>
 </tile>
 <tile id="23" type="river">
  <image width="32" height="32" source="../tiles/village/river-es.png"/>
 </tile>
 <tile id="24" type="river">
  <image width="32" height="32" source="../tiles/village/river-sw.png"/>
 </tile>
 <tile id="25" type="river">
  <image width="32" height="32" source="../tiles/village/river-nw.png"/>
 </tile>
 <tile id="26" type="bridge">
  <image width="32" height="32" source="../tiles/village/bridge-ns.png"/>
 </tile>
 <tile id="27" type="bridge">
  <image width="32" height="32" source="../tiles/village/bridge-ew.png"/>
 </tile>
</tileset>
